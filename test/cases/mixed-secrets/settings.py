import os

SECRET_KEY = "invented-#q8v!2m$z0w^k5r7t"  # expect: CWE-798
SMTP_PASSWORD: str = os.environ.get("SMTP_PASSWORD", "invented-Drone-8")  # expect: CWE-798
ADMIN_PASSWORD = os.environ["ADMIN_PASSWORD"]
CACHE_PASSWORD = os.getenv("CACHE_PASSWORD", "")
WEBHOOK_SECRET = "changeme"
PRIVATE_KEY = "/run/secrets/signing.pem"
FIELDS = ("password", "address2")
DATABASES = {"default": {"HOST": "db", "PASSWORD": "invented-Brood-5"}}  # expect: CWE-798
