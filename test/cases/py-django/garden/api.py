from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.response import Response

from .models import Plant


class PlantViewSet(viewsets.ReadOnlyModelViewSet):
    permission_classes = [IsAuthenticated]

    def list(self, request):
        order = request.query_params.get("order", "genus")
        Plant.objects.order_by(order)  # clean: CWE-89
        return Response(Plant.objects.raw(f"SELECT * FROM garden_plant ORDER BY {order}"))  # expect: CWE-89

    @action(detail=True, methods=["post"], url_path="copy")
    def duplicate(self, request, pk=None):
        Plant.objects.create(**request.data)  # expect: CWE-915
        Plant.objects.create(genus=request.data["genus"])  # clean: CWE-915
        return Response({"copied": pk})  # clean: CWE-79
