import os

from django import forms
from django.shortcuts import render
from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView


class Count(forms.IntegerField):
    pass


class Search(forms.Form):
    text = forms.CharField()
    limit = forms.IntegerField()
    skip = Count()


class Report(serializers.Serializer):
    title = serializers.CharField()
    kind = serializers.ChoiceField(["pdf", "csv"])


def search(request):
    form = Search(request.POST)
    if form.is_valid():
        os.system(f"head -n {form.cleaned_data['limit']} -c {form.cleaned_data['skip']} words")  # clean: CWE-78
        os.system(f"grep {form.cleaned_data['text']} words")  # expect: CWE-78
    return render(request, "search.html", {"text": request.GET.get("text"), "filters": request.GET, "count": 3})


class Reports(APIView):
    def post(self, request):
        report = Report(data=request.data)
        report.is_valid(raise_exception=True)
        os.system("export-" + report.validated_data["kind"])  # clean: CWE-78
        os.system("export " + report.validated_data["title"])  # expect: CWE-78


urlpatterns = [path("search/", search), path("reports/", Reports.as_view())]
