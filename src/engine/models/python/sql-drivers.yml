language: python
package:
  [
    psycopg2,
    psycopg,
    psycopg_pool,
    pymysql,
    MySQLdb,
    mysql,
    mariadb,
    pyodbc,
    pymssql,
    oracledb,
    cx_Oracle,
    aiopg,
    aiomysql,
    pg8000,
  ]
types:
  sqlite3#Cursor:
    - connect|Connect.result
    - connector.connect.result
    - Connection|AsyncConnection|Cursor.new
    - Connection|AsyncConnection.connect.result
    - ConnectionPool|AsyncConnectionPool.result.connection.result
sanitisers:
  - {
      call: [sql.Identifier|Literal, extensions.quote_ident|adapt, escape_string, converters.escape_string],
      clears: sql,
    }
flows:
  - { call: sql.SQL, from: arg0 }
