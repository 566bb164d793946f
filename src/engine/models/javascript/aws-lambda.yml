package: aws-lambda
types:
  Event:
    - APIGatewayEvent|APIGatewayProxyEvent|APIGatewayProxyEventV2|ALBEvent|LambdaFunctionURLEvent.new
    - APIGatewayProxyHandler|APIGatewayProxyHandlerV2|ALBHandler|LambdaFunctionURLHandler.new.param0
sources:
  - { on: Event, at: queryStringParameters|multiValueQueryStringParameters|rawQueryString, in: query }
  - { on: Event, at: pathParameters, in: path }
  - { on: Event, at: body, in: body }
  - { on: Event, at: headers|multiValueHeaders, in: header }
  - { on: Event, at: cookies, in: cookie }
  - { on: Event, at: path|rawPath, in: url, rooted: true }
