from django.contrib.auth.decorators import login_required
from django.db import connection
from django.shortcuts import render


@login_required
def loans(request):
    readers = []
    if request.method == "POST":
        with connection.cursor() as cursor:
            cursor.execute("SELECT username FROM auth_user WHERE username = '%s'" % request.POST["reader"])
            readers = cursor.fetchall()
    return render(request, "loans.html", {"readers": readers})
