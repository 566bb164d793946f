language: python
package: connexion
types:
  App: [App|FlaskApp|AsyncApp.result]
  flask#Router: [^App.app]
  werkzeug#Request: [request]
mounts:
  # An adapter reads the routes from the file that this call names.
  - { on: App, call: add_api, child: result }
hazards:
  - { call: App|FlaskApp.result.run, when: { arg:debug: "true" }, kind: debug }
