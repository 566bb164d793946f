<div>{!! $longText !!}</div> {{-- expect: CWE-79 --}}
<div>{!! $type !!} {!! $search ?? '' !!}</div> {{-- clean: CWE-79 --}}
