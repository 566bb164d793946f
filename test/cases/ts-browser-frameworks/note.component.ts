import { inject } from '@angular/core';
import { DomSanitizer } from '@angular/platform-browser';
import { ActivatedRoute } from '@angular/router';

class NoteComponent {
  private readonly route = inject(ActivatedRoute);

  constructor(private readonly sanitizer: DomSanitizer) {}

  ngOnInit() {
    this.note = this.sanitizer.bypassSecurityTrustHtml(this.route.snapshot.queryParams.note); // expect: CWE-79
    this.route.paramMap.subscribe((params) => {
      this.video = this.sanitizer.bypassSecurityTrustResourceUrl(params.get('video')); // expect: CWE-79
      this.map = this.sanitizer.bypassSecurityTrustResourceUrl(`https://maps.example/${params.get('yard')}`); // clean: CWE-79
    });
  }
}
