language: python
package: rest_framework
types:
  View: [views.APIView, generics.*, viewsets.*]
  Router: [routers.DefaultRouter|SimpleRouter.result|new]
  Handler:
    - decorators.api_view|action.result.decorated
    - ^View.subclass.get|post|put|patch|delete|list|create|retrieve|update|partial_update|destroy
  Request: [^Handler.param0, ^View.new.request, request.Request.new]
  django#Request: [^Request]
sources:
  - { on: Request, at: query_params, in: query }
  - { on: Request, at: data, in: body, shape: object }
flows:
  - {
      call: serializers.Serializer|ModelSerializer,
      from: arg1:data,
      to: this.validated_data|data,
      schema: this,
      keeps: true,
    }
schemas:
  - { call: serializers.CharField|EmailField|URLField|FileField|RegexField, is: string }
  - { call: serializers.JSONField|DictField|ListField, is: any }
  - {
      call: serializers.IntegerField|FloatField|DecimalField|BooleanField|DateField|DateTimeField|UUIDField|SlugField|ChoiceField|PrimaryKeyRelatedField|IPAddressField,
      is: safe,
    }
known:
  - { call: response.Response }
  - { on: View, call: new.get_object|get_queryset|filter_queryset|paginate_queryset|get_paginated_response }
mounts:
  # An adapter builds a view set's routes.
  - { on: Router, call: register, child: result }
hazards:
  - { call: response.Response, at: arg0:data, kind: reply }
