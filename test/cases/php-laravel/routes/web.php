<?php

use App\Http\Controllers\RecipeController;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Route;

Route::get('/hello/{name}', fn ($name) => "<h1>Hello, $name</h1>"); // expect: CWE-79
Route::get('/page/{number}', fn ($number) => "<h1>Page $number</h1>")->whereNumber('number'); // clean: CWE-79
Route::get('/leave', function (Request $request) {
    return redirect($request->query('to')); // expect: CWE-601
});

Route::middleware(['auth', 'verified'])->prefix('kitchen')->group(function () {
    Route::resource('recipes', RecipeController::class)->only(['index', 'show', 'store']);
    Route::group(['prefix' => 'tools', 'middleware' => 'can:import'], function () {
        Route::post('import', [RecipeController::class, 'import']);
        Route::get('export/{format}', 'App\Http\Controllers\RecipeController@export');
    });
});
