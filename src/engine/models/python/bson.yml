language: python
package: bson
sanitisers:
  - { call: [ObjectId, objectid.ObjectId], clears: all }
