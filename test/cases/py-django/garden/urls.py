from django.contrib.auth.decorators import login_required
from django.urls import include, path, re_path

from . import views

urlpatterns = [
    path("search/", views.search, name="search"),
    path("beds/<int:number>/<str:genus>/", login_required(views.bed)),
    re_path(r"^years/(?P<year>\d{4})/(?P<note>.+)$", views.year),
    path("notes/", include([path("<slug:slug>/", views.NoteView.as_view())])),
]
