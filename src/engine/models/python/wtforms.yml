language: python
package: wtforms
types:
  Fields: [^, fields]
sources:
  - {
      on: Fields,
      at: StringField|TextField|TextAreaField|PasswordField|HiddenField|SearchField|URLField|EmailField.result.data,
      in: body,
    }
