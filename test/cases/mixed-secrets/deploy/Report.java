class Report {
  static final String DB_PASSWORD = "invented-Veil-4"; // expect: CWE-798
  static final String URL = "Server=db;User Id=hives;Password=invented6Queen;"; // expect: CWE-798
  String password = settings.password2;
}
