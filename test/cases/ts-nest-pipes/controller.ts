import { Controller, Post, Get, Body, Param, UsePipes, ValidationPipe } from '@nestjs/common';
import { PartialType } from '@nestjs/mapped-types';
import { IsInt, IsString } from 'class-validator';
import { Repository } from 'typeorm';
import { exec } from 'child_process';
class Make { @IsInt() n: number; @IsString() s: string; free: string; }
class Edit extends PartialType(Make) {}
class Odd extends unknownBase() { @IsInt() n: number; }
@Controller() export class N {
  constructor(private r: Repository<any>) {}
  @Post('a') a(@Body() d: Make) { exec('x' + d.n); } // expect: CWE-78
  @Post('b') @UsePipes(new ValidationPipe()) b(@Body() d: Make) {
    exec('x' + d.n);
    exec('x' + d.free); // expect: CWE-78
    this.r.save(d); // expect: CWE-915
  }
  @Post('c') c(@Body(new ValidationPipe({ whitelist: true })) d: Edit) {
    exec('x' + d.n + d.free);
    exec('x' + d.s); // expect: CWE-78
    this.r.save(d);
  }
  @Post('d') d(@Body(ValidationPipe) d: Odd) { exec(d.other); } // expect: CWE-78
  @Get(':id') e(@Param('id') id: number) { exec('x' + id); } // expect: CWE-78
  @Get('f/:id') @UsePipes(new ValidationPipe({ transform: true })) f(@Param('id') id: number) { exec('x' + id); }
}
