deploy:
  seed: python manage.py shell -c "User.objects.create_user('ada', password='a test password')"
  login:
    type: form
    path: /login/
    fields: { username: ada, password: a test password }
