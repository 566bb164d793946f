language: python
package: [flask_restful, flask_restx, flask_restplus]
types:
  Api: [Api|Namespace.result, ^Api.namespace.result]
sources:
  - { at: [reqparse.RequestParser.result.parse_args.result, ^Api.parser.result.parse_args.result], in: body }
  - { on: Api, at: payload, in: body, shape: object }
aborts:
  - { call: abort }
routers:
  - { call: [Api|Namespace, ^Api.namespace] }
routes:
  - { on: Api, call: add_resource, handlers: arg0, path: arg1+, method: ALL }
  - { on: Api, call: route, handlers: decorated, path: arg0, method: ALL }
mounts:
  - { call: Api, child: result, path: arg:prefix }
  - { call: Api, parent: arg0, child: result }
  - { on: Api, call: namespace, parent: this, child: result, path: arg0 }
  - { call: Namespace, child: result, path: arg0 }
  - { on: Api, call: add_namespace, parent: this, child: arg0, path: arg1:path, replaces: true }
