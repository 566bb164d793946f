language: php
# The requests and replies of Slim, Mezzio and other frameworks that follow PSR-7.
package: Psr
types:
  Request: [Http.Message.ServerRequestInterface.new]
  Response: [Http.Message.ResponseInterface.new, ^Response.withHeader|withStatus|withAddedHeader.result]
sources:
  - { on: Request, at: getQueryParams.result, in: query, shape: any }
  - { on: Request, at: getParsedBody.result, in: body, shape: any }
  - { on: Request, at: getCookieParams.result, in: cookie }
  - { on: Request, at: getHeaderLine|getHeader.result, in: header, clears: redirect }
  - { on: Request, at: [getBody.result.getContents.result], in: body }
  - {
      at:
        [
          Http.Message.UploadedFileInterface.new.getClientFilename.result,
          ^Request.getUploadedFiles.result.*.getClientFilename.result,
        ],
      in: body,
    }
sinks:
  - { on: Response, call: getBody.result.write, at: arg0, kind: html, reply: html }
  - { on: Response, call: withHeader, at: arg1, kind: redirect, when: { arg0: location } }
  - {
      call: [Http.Message.UploadedFileInterface.new.moveTo, ^Request.getUploadedFiles.result.*.moveTo],
      at: arg0,
      kind: upload,
    }
contentTypes:
  - { on: Response, call: withHeader, at: arg1, when: { arg0: content-type } }
hazards:
  - { call: Log.LoggerInterface.new.debug|info|notice|warning|error|critical, at: args, kind: log }
