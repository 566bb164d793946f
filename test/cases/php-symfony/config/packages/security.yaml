security:
    access_control:
        - { path: ^/ferries, roles: ROLE_USER }
