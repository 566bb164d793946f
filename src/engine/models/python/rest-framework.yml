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
  - { on: View, at: new.kwargs, in: path }
known:
  - { call: response.Response }
  - { on: View, call: new.get_object|get_queryset|filter_queryset|paginate_queryset|get_paginated_response }
mounts:
  # An adapter builds a view set's routes.
  - { on: Router, call: register, child: result }
