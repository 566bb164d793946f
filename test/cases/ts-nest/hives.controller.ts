import { Body, Controller, Get, Header, Param, ParseIntPipe, Post, Query, Redirect, Render, Res, UseGuards } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { MessageBody, SubscribeMessage, WebSocketGateway } from '@nestjs/websockets';
import { exec } from 'node:child_process';
import { HivesService, KeeperGuard } from './hives.service';

@Controller('hives')
@UseGuards(KeeperGuard)
export class HivesController {
  constructor(private readonly hives: HivesService) {}

  @Get(':id')
  weigh(@Param('id', ParseIntPipe) id: number, @Query('unit') unit: string) {
    exec(`weigh ${id}`); // clean: CWE-78
    this.hives.convert(unit);
    return { id, unit }; // clean: CWE-79
  }

  @Get('hello')
  hello(@Query('name') name: string) {
    return `<h1>${name}</h1>`; // expect: CWE-79
  }

  @Get('plain')
  @Header('Content-Type', 'text/plain')
  plain(@Query('name') name: string) {
    return `<h1>${name}</h1>`; // clean: CWE-79
  }

  @Post()
  create(@Body() body: { next: string }, @Res() res) {
    res.redirect(body.next); // expect: CWE-601
  }

  @Get('leave')
  @Redirect()
  leave(@Query('next') next: string) {
    return { url: next }; // expect: CWE-601
  }

  @Get('card')
  @Render('card')
  card(@Query('note') note: string) {
    return { note, title: 'Hive' };
  }
}

@Resolver()
export class HivesResolver {
  @Mutation(() => Boolean)
  rename(@Args('name') name: string) {
    exec(`label ${name}`); // expect: CWE-78
  }
}

@WebSocketGateway()
export class HivesGateway {
  @SubscribeMessage('ping')
  ping(@MessageBody() message: { host: string }) {
    exec(`ping ${message.host}`); // expect: CWE-78
  }
}
