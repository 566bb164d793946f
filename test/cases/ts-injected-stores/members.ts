import { HttpService } from '@nestjs/axios';
import { InjectModel } from '@nestjs/mongoose';
import { InjectRepository } from '@nestjs/typeorm';
import { Column, Model, Sequelize, Table } from 'sequelize-typescript';

@Table
class Visit extends Model<Visit> {
  @Column page: string;
}

export class Members {
  constructor(
    @InjectModel('Member') private readonly members,
    @InjectRepository(Visit) private readonly visits,
    private readonly http: HttpService,
  ) {}

  async search(input) {
    await this.members.findOne({ email: input.email }); // expect: CWE-943
    await this.visits.query(input.text); // expect: CWE-89
    await Visit.findAll({ order: Sequelize.literal(input.order) }); // expect: CWE-89
    await Visit.create(input); // expect: CWE-915
    this.http.get(input.avatar); // expect: CWE-918
    return Visit.count({ where: { page: input.page } }); // clean: CWE-89
  }
}
