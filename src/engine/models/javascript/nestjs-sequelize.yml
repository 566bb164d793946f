package: "@nestjs/sequelize"
types:
  sequelize#Model: [InjectModel.result.decorated]
