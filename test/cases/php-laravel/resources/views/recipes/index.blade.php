@extends('layout')
@section('content')
    <h1>{{ $search }}</h1> {{-- clean: CWE-79 --}}
    <h1>{!! $search !!}</h1> {{-- expect: CWE-79 --}}
    <p>{!! nl2br(e($search)) !!} {!! $unit !!} @{!! $search !!}</p> {{-- clean: CWE-79 --}}
    <p>{!! $note !!}</p> {{-- expect: CWE-79 --}}
    <a href="{{ $note }}">cook@example.com</a> {{-- expect: CWE-79 --}}
    @auth
        @foreach ($tags as $tag)
            @include('recipes.tag', ['colour' => 'green'])
        @endforeach
    @else
        <x-alert type="info" :long-text="$search" />
    @endauth
    @php
        $heading = strtoupper($search); // In capitals
    @endphp
    {!! $heading !!} {{-- expect: CWE-79 --}}
@endsection
