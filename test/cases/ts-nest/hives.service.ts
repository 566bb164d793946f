import { Injectable } from '@nestjs/common';
import { exec } from 'node:child_process';

export class KeeperGuard {}

@Injectable()
export class HivesService {
  convert(unit: string) {
    exec(`units kg ${unit}`); // expect: CWE-78
  }
}
