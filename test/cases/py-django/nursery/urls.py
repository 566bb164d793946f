from django.urls import include, path
from rest_framework.routers import DefaultRouter

from garden.api import PlantViewSet

router = DefaultRouter()
router.register(r"plants", PlantViewSet)

urlpatterns = [
    path("garden/", include("garden.urls")),
    path("api/", include(router.urls)),
]
