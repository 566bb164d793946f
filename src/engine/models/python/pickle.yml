language: python
package: [pickle, cPickle, _pickle, dill, cloudpickle, marshal, jsonpickle, joblib]
fixes:
  deserialisation: |
    Read outside data in a format that holds only values.

    ```python
    settings = json.loads(text)
    ```
sinks:
  - { call: load|loads|Unpickler|decode, at: arg0, kind: deserialisation }
known:
  - { call: dump|dumps|encode }
