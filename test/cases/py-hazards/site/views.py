from django.http import JsonResponse
from django.views.decorators.csrf import csrf_exempt


@csrf_exempt  # expect: CWE-352
def leave(request):
    request.user.delete()
    return JsonResponse({})


@csrf_exempt  # clean: CWE-352
def delivery_hook(request):
    return JsonResponse({"size": len(request.body)})
