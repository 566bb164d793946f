from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.db import connection
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.html import escape, format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.safestring import mark_safe
from django.views import View
from django.views.decorators.http import require_POST

from .models import Plant


@login_required
@require_POST
def search(request):
    genus = request.POST.get("genus")
    Plant.objects.raw("SELECT * FROM garden_plant WHERE genus = '%s'" % genus)  # expect: CWE-89
    Plant.objects.raw("SELECT * FROM garden_plant WHERE genus = %s", [genus])  # clean: CWE-89
    Plant.objects.all().extra(where=[f"genus = '{genus}'"])  # expect: CWE-89
    Plant.objects.extra(where=["genus = %s"], params=[genus])  # clean: CWE-89
    found = Plant.objects.filter(genus=genus).first()
    if found:
        return HttpResponse(f"<p>{found.genus}</p>")  # expect: CWE-79
    return JsonResponse({"genus": genus})


def bed(request, number, genus):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM beds WHERE id = {number}")  # clean: CWE-89
        cursor.execute(f"SELECT * FROM beds WHERE genus = '{genus}'")  # expect: CWE-89
    target = request.GET.get("next", "/")
    if url_has_allowed_host_and_scheme(url=target, allowed_hosts=None):
        return redirect(target)  # clean: CWE-601
    return redirect(target)  # expect: CWE-601


def year(request, year, note):
    HttpResponse("<p>" + year + "</p>")  # clean: CWE-79
    HttpResponse(note, content_type="text/plain")  # clean: CWE-79
    HttpResponse(format_html("<p>{}</p>", note))  # clean: CWE-79
    mark_safe(escape(note))  # clean: CWE-79
    return HttpResponse(mark_safe(note), content_type="text/plain")  # expect: CWE-79


class SignedIn(LoginRequiredMixin, View):
    @property
    def folder(self):
        return self.request.GET["folder"]


class NoteView(SignedIn):
    def get(self, request, slug):
        open(f"/srv/notes/{slug}.txt")  # clean: CWE-22
        with open(f"/srv/{self.folder}/{slug}.txt") as note:  # expect: CWE-22
            return HttpResponse(note.read())

    def post(self, request, **kwargs):
        return HttpResponse(f"<p>Saved {request.POST['text']}</p>")  # expect: CWE-79
