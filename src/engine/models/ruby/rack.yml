language: ruby
package: Rack
types:
  Request: [Request.new]
  CGI#Escaper: [Utils]
sources:
  - { on: Request, at: [~params, GET|query_parameters.result], in: query, shape: object }
  - { on: Request, at: POST|request_parameters|parameters.result, in: body, shape: object }
  - { on: Request, at: body|raw_post.result, in: body }
  - { on: Request, at: cookies, in: cookie }
  - { on: Request, at: query_string.result, in: query }
  - { on: Request, at: headers|user_agent|authorization|get_header.result, in: header }
  # An outsider can choose it only to lead back to where they came from.
  - { on: Request, at: referer|referrer.result, in: header, clears: redirect }
  - {
      on: Request,
      at: path|fullpath|path_info|original_fullpath.result,
      in: url,
      rooted: true,
      clears: [html, redirect],
    }
