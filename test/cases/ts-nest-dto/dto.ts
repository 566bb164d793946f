import { IsInt, IsString, IsIn, IsUUID, IsEnum, Matches, IsOptional } from 'class-validator';
export class FindDto {
  @IsInt() limit: number;
  @IsString() name: string;
  @IsOptional() @IsIn(['asc', 'desc']) order: string;
  @IsUUID() id: string;
  @Matches(/^[a-z]+$/) slug: string;
}
