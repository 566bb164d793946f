language: java
package: [com.fasterxml.jackson, tools.jackson, com.google.gson, com.alibaba.fastjson, com.alibaba.fastjson2]
flows:
  - {
      call:
        [
          ObjectMapper.new.readValue|readTree|convertValue,
          Gson.new.fromJson,
          JSON|JSONObject.parse|parseObject|parseArray,
        ],
      from: arg0,
    }
  - {
      call: [ObjectMapper.new.writeValueAsString, Gson.new.toJson, JSON|JSONObject.toJSONString],
      from: arg0,
      marks: json,
    }
  - { call: JsonNode|JSONObject.new.path|asText|textValue|getString, from: this }
