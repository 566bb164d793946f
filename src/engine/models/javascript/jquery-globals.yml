package: <globals>
types:
  jquery#Static: [$, jQuery]
  jquery#Selection: [JQuery.new]
