<?php

namespace App\Http\Controllers;

use App\Http\Requests\StoreRecipe;
use App\Models\Recipe;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\{DB, Http, Process, Storage};

class RecipeController
{
    public function index(Request $request)
    {
        $search = $request->input('search');
        Recipe::where('title', 'like', "%$search%")->orderBy($request->sort)->get(); // clean: CWE-89
        Recipe::where('public', true)->orderByRaw($request->sort)->get(); // expect: CWE-89
        DB::select('SELECT title FROM menus WHERE title = ?', [$search]); // clean: CWE-89
        DB::select("SELECT title FROM menus WHERE title = '$search'"); // expect: CWE-89
        DB::select('SELECT title FROM menus LIMIT ' . $request->integer('limit')); // clean: CWE-89
        Recipe::byCook(request('cook'));
        $tags = $request->input('tags');
        return view('recipes.index', compact('search', 'tags'))->with('unit', 'grams')->with('note', $request->note);
    }

    public function show(Recipe $recipe)
    {
        return response("<h1>Recipe {$recipe->id}</h1>"); // clean: CWE-79
    }

    public function store(StoreRecipe $request)
    {
        $data = $request->validated();
        DB::statement("DELETE FROM drafts WHERE serves = {$data['serves']} AND course = '{$data['course']}'"); // clean: CWE-89
        DB::statement("DELETE FROM drafts WHERE title = '{$data['title']}'"); // expect: CWE-89
        DB::statement("DELETE FROM drafts WHERE serves = {$request->serves}"); // clean: CWE-89
        (new Recipe())->forceFill($request->all()); // expect: CWE-915
        $photo = $request->file('photo');
        $photo->store('photos'); // clean: CWE-434
        $photo->move(public_path('photos'), $photo->getClientOriginalName()); // expect: CWE-434
    }

    public function import(Request $request)
    {
        $request->validate(['url' => 'required|url', 'pages' => ['integer']]);
        Http::timeout(5)->get($request->url); // expect: CWE-918
        Http::get('https://example.com/recipes', ['q' => $request->url]); // clean: CWE-918
        Process::run('convert --pages ' . $request->input('pages')); // clean: CWE-78
        Process::run('convert ' . $request->input('file')); // expect: CWE-78
        Process::run(['convert', $request->input('file')]); // clean: CWE-78
        return Storage::disk('local')->download($request->input('file')); // expect: CWE-22
    }

    public function export(Request $request, string $format)
    {
        if ($request->boolean('plain')) {
            return response("As $format")->header('Content-Type', 'text/plain'); // clean: CWE-79
        }
        return "<p>As $format</p>"; // expect: CWE-79
    }
}
