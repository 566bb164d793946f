language: java
package: org.apache.ibatis
fixes:
  sql: |
    Write `#{genus}` in place of `${genus}`, so that the value is bound. Check a column's name against a list of your own.

    ```java
    @Select("SELECT name FROM plants WHERE genus = #{genus}")
    ```
sinks:
  # The front end passes it what each `${…}` stands for.
  - { call: MyBatis.substitute, at: arg0, kind: sql }
  - { call: SqlRunner.new.selectAll|selectOne|insert|update|delete|run, at: arg0, kind: sql }
