<li>{!! $tag !!}</li> {{-- expect: CWE-79 --}}
<li>{!! $colour !!}</li> {{-- clean: CWE-79 --}}
