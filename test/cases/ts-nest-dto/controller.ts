import { Controller, Get, Post, Body, Query, Param, Req, Res, Inject, Injectable, UploadedFile, StreamableFile, createParamDecorator, ExecutionContext, DefaultValuePipe, ParseIntPipe, Headers, NestMiddleware } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { InjectModel } from '@nestjs/mongoose';
import { HttpService } from '@nestjs/axios';
import { DataSource, Repository } from 'typeorm';
import { Model } from 'mongoose';
import { PrismaClient } from '@prisma/client';
import { Pool } from 'pg';
import { createReadStream, promises as fs } from 'fs';
import { join } from 'path';
import { execSync } from 'child_process';
import { firstValueFrom } from 'rxjs';
import { FindDto } from './dto';
export const Tenant = createParamDecorator((_d, ctx: ExecutionContext) => ctx.switchToHttp().getRequest().headers['x-tenant']);
@Injectable()
export class PrismaService extends PrismaClient {}
@Controller('c')
export class C {
  constructor(private ds: DataSource, @InjectRepository(User) private users: Repository<User>, @InjectModel('U') private m: Model<any>, private http: HttpService, private prisma: PrismaService, @Inject('PG') private pg: Pool) {}
  @Post('a') async a(@Body() dto: FindDto) {
    await this.ds.query(`select * from t limit ${dto.limit}`);
    await this.ds.query(`select * from t order by a ${dto.order}`);
    await this.ds.query(`select * from t where id = '${dto.id}' and s = '${dto.slug}'`);
    await this.ds.query(`select * from t where n = '${dto.name}'`); // expect: CWE-89
    await this.m.findOne({ name: dto.name });
  }
  @Post('b') async b(@Body() body: any) {
    await this.m.findOne({ name: body.name }); // expect: CWE-943
    await this.users.save(body); // expect: CWE-915
    await this.users.save({ name: body.name });
    await this.prisma.$queryRawUnsafe(`select ${body.x}`); // expect: CWE-89
    await this.prisma.$queryRaw`select ${body.x}`;
    await this.pg.query('select ' + body.x); // expect: CWE-89
  }
  @Get('f/:n') f(@Param() { n }: { n: string }) {
    return new StreamableFile(createReadStream(join('/d', n))); // expect: CWE-22
  }
  @Get('t') t(@Tenant() tenant: string) {
    this.ds.query(`set search_path to ${tenant}`); // expect: CWE-89
  }
  @Get('p') p(@Query('p', new DefaultValuePipe(1), new ParseIntPipe({ optional: true })) p: number, @Query('u') u: string) {
    execSync(`page ${p}`);
    firstValueFrom(this.http.get(u)); // expect: CWE-918
    this.users.createQueryBuilder('u').where(`u.n = '${u}'`).getMany(); // expect: CWE-89
    this.users.createQueryBuilder('u').where('u.n = :u', { u }).getMany();
  }
  @Post('u') async u(@UploadedFile() file: Express.Multer.File) {
    await fs.writeFile(file.path, 'x');
    execSync(`convert ${file.originalname}`); // expect: CWE-78
  }
  @Get('o') async o(@Query('id') id: string) { return this.users.findOne({ where: { id } }); }
  @Post('e') async e(@Body() dto: FindDto) { return dto; }
  @Get('r') r(@Res({ passthrough: true }) res, @Query('to') to: string) {
    res.status(302).redirect(to); // expect: CWE-601
  }
}
