package: [multer, "@koa/multer"]
types:
  Callback: [diskStorage.arg0.filename|destination, arg0.fileFilter]
  express#Request: [^Callback.param0]
  express#Upload: [^Callback.param1]
