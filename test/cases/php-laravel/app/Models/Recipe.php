<?php

namespace App\Models;

use Illuminate\Database\Eloquent\Model;

class Recipe extends Model
{
    public static function byCook(string $cook)
    {
        return static::query()->whereRaw("cook = '$cook'")->get(); // expect: CWE-89
    }
}
