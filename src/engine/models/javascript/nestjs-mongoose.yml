package: "@nestjs/mongoose"
types:
  mongoose#Model: [InjectModel.result.decorated]
