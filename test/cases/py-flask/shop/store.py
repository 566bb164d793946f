import psycopg2

connection = psycopg2.connect("dbname=shop")


def find(customer, table):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {table} WHERE customer = '{customer}'")  # expect: CWE-89


def count(table, customer):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT count(*) FROM {table} WHERE customer = %s", [customer])  # clean: CWE-89


class Baskets:
    def __init__(self, owner):
        self.owner = owner
        self.table = "baskets"

    def items(self):
        cursor = connection.cursor()
        cursor.execute("SELECT * FROM %s" % self.table)  # clean: CWE-89
        cursor.execute("SELECT * FROM baskets WHERE owner = '%s'" % self.owner)  # expect: CWE-89
        return cursor.fetchall()
