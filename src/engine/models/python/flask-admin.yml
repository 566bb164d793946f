language: python
package: flask_admin
types:
  View: [BaseView|AdminIndexView, contrib.*.ModelView]
renders:
  - { on: View, call: new.render, view: arg0:template, data: keywords }
