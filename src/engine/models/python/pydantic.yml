language: python
# A model's declared fields are read from its class. These are the other ways to fill one.
package: pydantic
types:
  Model: [BaseModel]
flows:
  - {
      on: Model,
      call: model_validate|model_validate_json|parse_obj|parse_raw,
      from: arg0,
      shape: any,
      clears: [nosql, assignment],
    }
  - { on: Model, call: new.model_dump|dict|model_copy, from: this, keeps: true, clears: assignment }
known:
  - { call: [Field, BaseModel] }
