package: "@nestjs/axios"
types:
  axios#Client: [HttpService.new, HttpService.new.axiosRef]
