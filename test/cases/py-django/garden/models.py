from django.db import models


class Plant(models.Model):
    genus = models.CharField(max_length=80)
