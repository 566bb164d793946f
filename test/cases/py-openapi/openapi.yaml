openapi: 3.0.0
servers:
  - url: /v1
paths:
  /hosts/{name}:
    parameters:
      - { name: name, in: path, schema: { type: string } }
    post:
      operationId: api.hosts.ping
      security:
        - token: []
      parameters:
        - { name: count, in: query, schema: { type: integer } }
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Options" }
components:
  schemas:
    Options:
      properties:
        label: { type: string }
        family: { type: string, enum: [ipv4, ipv6] }
