language: java
package: java
fixes:
  deserialisation: |
    Read input as JSON into a class of your own. If it has to be serialised Java, allow only the classes that you expect.

    ```java
    stream.setObjectInputFilter(ObjectInputFilter.Config.createFilter("com.example.Order;!*"));
    ```
sinks:
  - { call: ObjectInputStream.new.readObject|readUnshared, at: this, kind: deserialisation }
  - { call: XMLDecoder, at: arg0, kind: deserialisation }
flows:
  - { call: ObjectInputStream, from: arg0 }
