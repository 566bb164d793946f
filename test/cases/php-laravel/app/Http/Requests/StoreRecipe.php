<?php

namespace App\Http\Requests;

use Illuminate\Foundation\Http\FormRequest;
use Illuminate\Validation\Rule;

class StoreRecipe extends FormRequest
{
    public function rules(): array
    {
        return ['title' => 'required|string', 'serves' => 'integer', 'course' => ['required', Rule::in(['main', 'side'])]];
    }
}
