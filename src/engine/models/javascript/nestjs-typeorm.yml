package: "@nestjs/typeorm"
types:
  typeorm#Repository: [InjectRepository.result.decorated]
  typeorm#Manager: [InjectDataSource|InjectConnection|InjectEntityManager.result.decorated]
