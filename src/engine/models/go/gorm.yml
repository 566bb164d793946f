language: go
package: [gorm, gorm.io/gorm, github.com/jinzhu/gorm]
types:
  Database: [Open.result, DB.new, ^Database.*.result]
  database/sql#Database: [^Database.DB.result]
fixes:
  sql: |
    Keep the condition constant, and pass values after it. A lone text, even as an id, is read as SQL.

    ```go
    db.Where("genus = ?", genus).First(&plant, "id = ?", id)
    ```
sinks:
  - {
      on: Database,
      call: Raw|Exec|Where|Or|Not|Order|Group|Having|Joins|InnerJoins|Select|Distinct|Table|Pluck,
      at: arg0,
      kind: sql,
      notObjects: true,
    }
  - {
      on: Database,
      call: First|Last|Take|Find|FirstOrCreate|FirstOrInit|Delete|Preload,
      at: arg1,
      kind: sql,
      notObjects: true,
    }
  - { call: Expr, at: arg0, kind: sql }
data:
  - { on: Database, reads: First|Last|Take|Find, writes: Create|Save|Delete|FirstOrCreate, name: arg0 }
