import os

from django.urls import path
from django.views.generic import TemplateView


class Search(TemplateView):
    template_name = "search.html"

    def get_context_data(self, **kwargs):
        context = super().get_context_data(**kwargs)
        context["text"] = self.request.GET["text"]
        context["title"] = "Search"
        os.system("ls " + self.kwargs["shelf"])  # expect: CWE-78
        os.system(f"head -n {self.kwargs['count']}")  # clean: CWE-78
        return context


urlpatterns = [path("<shelf>/<int:count>/", Search.as_view())]
