package: ["@nestjs/mapped-types", "@nestjs/swagger"]
flows:
  - { call: PartialType|PickType|OmitType|IntersectionType, from: args, keeps: true }
