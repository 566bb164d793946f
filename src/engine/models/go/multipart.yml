language: go
package: mime/multipart
types:
  net/http#Upload: [FileHeader.new]
