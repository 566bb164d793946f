package shop.web;

import org.springframework.web.bind.annotation.*;
import org.springframework.web.multipart.MultipartFile;

@RequestMapping("/admin/files")
public interface FilesApi {
    @GetMapping("/{name}")
    byte[] read(@PathVariable("name") String name) throws Exception;

    @RequestMapping(method = {RequestMethod.POST})
    void upload(@RequestParam("file") MultipartFile file) throws Exception;
}
